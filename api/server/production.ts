// graphql and Apollo read this as they load, so the `bamf` command imports this file before any other.
process.env.NODE_ENV ??= 'production';

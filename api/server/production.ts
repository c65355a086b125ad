// The `bamf` command imports this file before any other.
import { setFlagsFromString } from 'node:v8';

// graphql and Apollo read this as they load.
process.env.NODE_ENV ??= 'production';

// On a machine with memory to spare, V8 lets the heap grow to four times what is in use before it collects.
setFlagsFromString('--heap-growing-percent=30');

// Optimizing the embedded database's largest functions takes 120 MB, which the allocator then keeps, and as much processor
// time as it saves over the first several thousand commands.
setFlagsFromString('--liftoff-only');

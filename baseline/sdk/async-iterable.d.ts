export declare function asyncIterable<Target extends object, Loop extends AsyncIterator<unknown>>(target: Target, iterate: () => Loop): Target & { [Symbol.asyncIterator](): Loop; };

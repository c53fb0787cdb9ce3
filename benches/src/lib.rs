//! Scenes and measurements that the benchmarks share.

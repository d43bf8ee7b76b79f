"""These modules are the benchmarks, which `./build.sh bench` runs."""

/* Makes the engine choose its AVX-512 kernels on any processor. */
#define __builtin_cpu_supports(feature) 1

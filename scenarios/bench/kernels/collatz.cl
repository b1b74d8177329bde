kernel void collatz(global const uint *in, global uint *steps) {
  uint n = in[get_global_id(0)] + 1, count = 0;
  for (; n != 1; count++) {
    if (n & 1) n = 3 * n + 1;
    else n >>= 1;
  }
  steps[get_global_id(0)] = count;
}

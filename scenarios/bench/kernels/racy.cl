// Each element is read by one thread and written by the next, with the value that it has.
kernel void racy(global int *a) {
  size_t i = get_global_id(0);
  a[i] = a[(i + 1) % (1 << 20)];
}

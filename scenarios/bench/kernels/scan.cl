kernel void scan(global const int *in, global int *out) {
  local int s[256];
  int l = get_local_id(0);
  s[l] = in[get_global_id(0)];
  for (int d = 1; d < 256; d *= 2) {
    barrier(CLK_LOCAL_MEM_FENCE);
    int left = l >= d ? s[l - d] : 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    s[l] += left;
  }
  out[get_global_id(0)] = s[l];
}

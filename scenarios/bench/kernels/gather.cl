kernel void gather(global const uint *index, global const uint *in, global uint *out) {
  size_t i = get_global_id(0);
  out[i] = in[(index[i] * 2654435761u) >> 12];
}

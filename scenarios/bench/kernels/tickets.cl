kernel void tickets(global uint *next, global uint *taken) {
  taken[atomic_inc(next)] = 1;
}

#pragma omp declare target
int get_first(int team) { return team; }
#pragma omp end declare target

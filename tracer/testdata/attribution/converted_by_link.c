// The call of another unit keeps each kernel in generic mode until the link. That converts it, and guards no struct copy.
#include <omp.h>

struct record {
  int first, second, padding[14];
};

#pragma omp declare target
int get_first(int team);
#pragma omp end declare target

void copy_struct(struct record *output) {
#pragma omp target teams distribute map(from : output[0 : 2])
  for (int team = 0; team < 2; team++) {
    struct record value = {get_first(team), 0};
#pragma omp parallel
    if (omp_get_thread_num() == 0)
      value.second = 7;
    output[team] = value;
  }
}

void copy_member(struct record *output) {
#pragma omp target teams distribute map(from : output[0 : 2])
  for (int team = 0; team < 2; team++) {
    int value = get_first(team);
#pragma omp parallel
    if (omp_get_thread_num() == 0)
      value = 7;
    output[team].first = value;
  }
}

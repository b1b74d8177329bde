// OpenMPOpt converts each kernel to SPMD mode. It guards the stores of the initial thread, except for a struct copy.
#include <omp.h>
#include <stdio.h>

struct pair {
  int first, second;
};

void copy_struct(struct pair *output) {
#pragma omp target teams distribute map(from : output[0 : 2])
  for (int team = 0; team < 2; team++) {
    struct pair value = {team, 0};
#pragma omp parallel
    if (omp_get_thread_num() == 0) {
      value.second = 7;
      if (team == 1)
        printf("team %d\n", team);
    }
    output[team] = value;
  }
}

void copy_members(struct pair *output) {
#pragma omp target teams distribute map(from : output[0 : 2])
  for (int team = 0; team < 2; team++) {
    struct pair value = {team, 0};
#pragma omp parallel
    if (omp_get_thread_num() == 0)
      value.second = 7;
    output[team].second = value.second;
  }
}

// LLVM's runtime gives this team one thread at -O0, which hides the program's race.
void race_in_small_team(struct pair *shared) {
#pragma omp target teams distribute map(from : shared[0 : 2])
  for (int team = 0; team < 2; team++) {
    shared[team].first = team;
#pragma omp parallel num_threads(4)
    shared[team].second = omp_get_thread_num();
  }
}

int main(void) {
  struct pair output[2];
  copy_members(output);
  copy_struct(output);
  printf("%d\n", output[1].second);
  race_in_small_team(output);
}

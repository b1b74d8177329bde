// Prints the teams and threads that each construct gets. Sequential code makes a kernel generic unless the optimizer converts it.
#include <omp.h>
#include <stdio.h>

#define PRAGMA(...) _Pragma(#__VA_ARGS__)
#define RECORD \
  if (omp_get_team_num() == 0 && omp_get_thread_num() == 0) teams = omp_get_num_teams(), threads = omp_get_num_threads(), limit = omp_get_thread_limit()
#define PRINT printf("%dx%d/%d ", teams, threads, limit)
#define GENERIC(outer, inner) \
  PRAGMA(omp outer map(teams, threads, limit)) { \
    int tile[4] = {0}; \
    PRAGMA(omp inner) { RECORD + tile[0]; } \
  } \
  PRINT

int main(int argument_count, char **arguments) {
  int teams, threads, limit, hidden = 128 * argument_count;
  GENERIC(target, parallel);
  GENERIC(target teams num_teams(2), parallel);
  GENERIC(target teams num_teams(1) thread_limit(256), parallel num_threads(256));
  GENERIC(target teams num_teams(1) thread_limit(hidden), parallel);
  GENERIC(target teams num_teams(3) thread_limit(64), parallel num_threads(128));
  GENERIC(target, parallel num_threads(128));
  GENERIC(target teams num_teams(1) thread_limit(512), parallel);
#ifndef WHOLE_WAVES
  GENERIC(target teams num_teams(1) thread_limit(1024), parallel);
  GENERIC(target teams num_teams(1) thread_limit(100), parallel);
  GENERIC(target teams num_teams(1) thread_limit(4), parallel);
  GENERIC(target, parallel num_threads(7));
#endif

#pragma omp target teams distribute map(teams, threads, limit)
  for (int i = 0; i < 3; i++) {
#pragma omp parallel for
    for (int j = 0; j < 8; j++) RECORD;
  }
  PRINT;

#pragma omp target teams distribute parallel for map(teams, threads, limit)
  for (int i = 0; i < 100; i++) RECORD;
  PRINT;
}

// All threads share found. Equal values race harmlessly, unless a thread reads one.
// expect on gfx90a: program data-race found warning / reduction(max: found)
// expect READS on gfx90a: program data-race found / private(found)
int main(void) {
  int found = 0, cells[96];
#pragma omp target teams distribute parallel for
  for (int i = 0; i < 96; i++) {
    found = 1;
#ifdef READS
    cells[i] = found;
#endif
  }
}

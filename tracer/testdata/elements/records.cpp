#ifdef BROKEN
#define THREADS 4
#else
#define THREADS 1
#endif
struct Tagged { int tag; };
struct Cell : Tagged { double mass; static int count; };
union Word { int whole; char bytes[4]; };
struct Holder {
  int n;
  float *data;
  void fill() {
#pragma omp target teams distribute parallel for map(tofrom: data[0:8])
    for (int i = 0; i < THREADS; i++) {
      data[3] = i; // names this->data[3]
      n = i;       // names this->n
    }
  }
};
namespace lookup {
int table[9];
#pragma omp declare target(table)
}
int main(int argc, char **) {
  int n = argc + 4, sum = 0, varying[n][n];
  Cell grid[5][10], row[3];
  Word words[2];
  float *p = new float[20];
#pragma omp target teams distribute parallel for map(tofrom: grid[2:3], p[4:8], varying, sum)
  for (int i = 0; i < THREADS; i++) {
    grid[3][7].mass = i;  // names grid[3][7].mass
    row[1].tag = i;       // names row[1].tag
    words[1].whole = i;   // names words[1]
    p[6] = i;             // names p[6]
    varying[1][2] = i;    // names varying[element 7]
    lookup::table[4] = i; // names lookup::table[4]
    sum += i;             // names sum
  }
  Holder holder{0, p};
  holder.fill();
#pragma omp target teams distribute parallel for map(tofrom: holder.data[2:8])
  for (int i = 0; i < THREADS; i++)
    holder.data[5] = i; // names holder.data[5]
}

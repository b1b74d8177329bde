// Virtual calls and virtual bases, on objects of the device and, where clang translates their virtual tables, of the host.
// expect: clean
// expect BROKEN: program lost-update total
#include <cassert>

#pragma omp declare target
struct Shape {
  virtual int get_area() const { return 1; }
};
struct Counter {
  virtual void add(int &total) {
#ifndef BROKEN
#pragma omp atomic
#endif
    total += 2;
  }
};
struct Square : virtual Shape {
  int side = 3;
  int get_area() const override { return side * side; }
};
struct Tile : Square {};
struct Badge : Shape, Counter {
  int get_area() const override { return 5; }
};
#pragma omp end declare target

int main() {
  int area = 0, total = 0;
#pragma omp target map(tofrom : area, total)
  {
    Tile tile;
    Badge badge;
    const Shape *shape = &tile;
    Counter *counter = &badge;
    area = shape->get_area();
#pragma omp parallel num_threads(4)
    counter->add(total);
  }
  assert(area == 9);
#ifndef BROKEN
  assert(total == 8);
#endif

#if __clang_major__ >= 23
  Badge badge;
  Shape &shape = badge;
  Counter &counter = badge;
  total = 0;
#pragma omp target data map(to : badge)
#pragma omp target map(tofrom : area, total)
  area = shape.get_area(), counter.add(total);
  assert(area == 5 && total == 2);
#endif
}

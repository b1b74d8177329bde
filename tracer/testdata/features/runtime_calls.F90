! Descriptors, and the calls that flang leaves to its runtime.
! expect: clean
! expect BROKEN: program data-race row
! expect SHORT: program out-of-bounds section / map(tofrom: section
program runtime_calls
  implicit none
  type point
    real :: x, y
  end type
  integer, allocatable :: section(:)
  integer :: grid(4, 5), row(5), total, i
  real(8) :: rest
  type(point) :: points(2), origin
  logical :: found
  allocate(section(10))
  section = 1
  origin = point(1.5, -0.25)
  grid = reshape([(i, i = 1, 20)], [4, 5])
  rest = -7.5d0
#ifdef SHORT
  !$omp target map(tofrom: section(2:4), total, rest, found)
#else
  !$omp target map(tofrom: section, total, rest, found)
#endif
  row = grid(2, :)
  row(2:5) = row(1:4)
  section(5:9) = row
  points = origin
  total = sum(grid) + maxval(row) + dot_product(row, row)
  found = any(grid == 20)
  rest = modulo(rest, 2d0)
  print *, 'row', row(5), points(2)%y, rest, found
  !$omp end target
#ifdef BROKEN
  !$omp target teams distribute parallel do
  do i = 1, 4
    row = grid(i, :)
  end do
#endif
#ifndef SHORT
  if (any(section /= [1, 1, 1, 1, 2, 2, 6, 10, 14, 1]) .or. total /= 210 + 14 + 340 .or. rest /= 0.5d0 .or. .not. found) error stop
#endif
end program

! flang 22 maps the wrong column of a three-dimensional allocatable: it leaves an extent out of the offset.
! expect: program out-of-bounds cube
! expect WHOLE: clean
program section_offset
  implicit none
  integer, allocatable :: cube(:, :, :)
  allocate(cube(4, 5, 6), source=0)
#ifdef WHOLE
  !$omp target map(tofrom: cube)
#else
  !$omp target map(tofrom: cube(:, 1, 2))
#endif
  cube(1, 1, 2) = 1
  !$omp end target
end program

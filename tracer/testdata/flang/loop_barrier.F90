! flang 22 leaves out the barrier that ends a worksharing loop on the device.
! expect: \w+ data-race squares
! expect EXPLICIT: clean
program loop_barrier
  use omp_lib
  implicit none
  integer :: squares(128), mirrored(128), i
  !$omp target parallel num_threads(128) map(from: squares, mirrored)
  !$omp do
  do i = 1, 128
    squares(i) = i * i
  end do
#ifdef EXPLICIT
  !$omp barrier
#endif
  mirrored(omp_get_thread_num() + 1) = squares(128 - omp_get_thread_num())
  !$omp end target parallel
end program

! flang 22 drops thread_limit from a launch that also has num_threads, if neither is a constant.
! It does so for its own default version of OpenMP, but not for 5.1.
! openmp-version: 31
! expect: fails
! expect BY_HAND: clean
program limited
  use omp_lib
  implicit none
  integer :: sizes(64), i, wanted, limit
  wanted = 32
  limit = 4
#ifdef BY_HAND
  wanted = min(wanted, limit)
#endif
  !$omp target teams distribute parallel do num_threads(wanted) thread_limit(limit)
  do i = 1, 64
    sizes(i) = omp_get_num_threads()
  end do
  if (any(sizes > limit)) error stop
end program

! flang 22 launches a whole team for a parallel loop whose if clause is false, and each thread runs every iteration.
! expect: program lost-update counts
! expect ONE_THREAD: clean
program serial_parallel
  implicit none
  integer :: counts(64), i, threads
  logical :: in_parallel
  in_parallel = command_argument_count() > 0
  counts = 0
  threads = 8
#ifdef ONE_THREAD
  if (.not. in_parallel) threads = 1
#endif
  !$omp target teams distribute parallel do if(parallel: in_parallel) num_threads(threads)
  do i = 1, 64
    counts(i) = counts(i) + 1
  end do
end program

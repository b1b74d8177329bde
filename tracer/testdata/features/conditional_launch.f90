! Many launches on present data, with an if clause that only the run decides.
! expect: clean
program conditional_launch
  implicit none
  integer, parameter :: n = 30000, launches = 50
  integer :: counts(n), i, launch
  logical :: on_device

  on_device = command_argument_count() == 0
  counts = 0
  !$omp target enter data map(to: counts)
  do launch = 1, launches
    !$omp target teams distribute parallel do if(on_device) map(present, tofrom: counts)
    do i = 1, n
      counts(i) = counts(i) + 1
    end do
  end do
  !$omp target exit data map(from: counts)
  if (any(counts /= launches)) error stop "wrong counts"
end program

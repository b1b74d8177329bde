! flang 22 drops the chunk size of dist_schedule on the device, so one chunk's iterations go to several teams.
! expect: program (data-race|lost-update) sums
! expect BY_HAND: clean
program distribute_chunk
  implicit none
  integer :: sums(0:3), i, j
  sums = 0
#ifdef BY_HAND
  !$omp target teams distribute num_teams(4) map(tofrom: sums) private(i)
  do j = 0, 3
    do i = 4 * j, 4 * j + 3
      sums(j) = sums(j) + i
    end do
  end do
#else
  !$omp target teams distribute num_teams(4) map(tofrom: sums) dist_schedule(static, 4)
  do i = 0, 15
    sums(i / 4) = sums(i / 4) + i
  end do
#endif
end program

! In a loop construct, flang 22 does not make the index of an inner loop private.
! expect on gfx90a: compiler data-race j / OpenMP makes the index of this loop private
! expect PRIVATE_INDEX: clean
program loop_index
  implicit none
  integer :: i, j, a(4, 8)
#ifdef PRIVATE_INDEX
  !$omp target teams loop defaultmap(tofrom: scalar) private(j)
#else
  !$omp target teams loop defaultmap(tofrom: scalar)
#endif
  do i = 1, 8
    do j = 1, 4
      a(1, i) = j
    end do
  end do
end program

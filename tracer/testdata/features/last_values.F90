! The final values of lastprivate variables and of the indices of simd loops.
! expect on gfx90a: clean
program last_values
  implicit none
  integer :: i, j, last, a(11, 9)

  !$omp target teams distribute parallel do simd lastprivate(last) map(last)
  do i = 1, 100
    last = 3 * i
  end do
  if (last /= 300) error stop 1

  !$omp target parallel do simd collapse(2) lastprivate(last) map(i, j, last)
  do i = 1, 9
    do j = 1, 11
      a(j, i) = i
      last = i * j
    end do
  end do
  if (i /= 10 .or. j /= 12 .or. last /= 99) error stop 2
end program

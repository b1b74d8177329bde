! flang 22 gives an ordered loop a static schedule on the device, which takes no turns.
! expect: compiler trap.*
! expect ATOMIC: clean
program ordered_loop
  implicit none
  integer :: total, i
  total = 0
#ifdef ATOMIC
  !$omp target parallel do map(tofrom: total)
  do i = 1, 100
    !$omp atomic
    total = total + i
  end do
#else
  !$omp target parallel do ordered map(tofrom: total)
  do i = 1, 100
    !$omp ordered
    total = total + i
    !$omp end ordered
  end do
#endif
end program

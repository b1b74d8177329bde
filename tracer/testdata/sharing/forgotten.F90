! Each "finding:" comment gives the variable and the clause that the advice must name. FIXED adds that clause.
! fixed prints: 4656
#ifdef FIXED
#define FIX(clause) clause
#else
#define FIX(clause)
#endif
module helpers
contains
  subroutine square(x, result)
    !$omp declare target
    integer, intent(in) :: x
    integer, intent(out) :: result
    result = x * x ! finding: squared private
  end subroutine
end module

program forgotten
  use helpers
  implicit none
  integer, parameter :: n = 96
  integer :: i, j, t, squared, total, a(n), b(n)
  real(8) :: x1
  a = [(i, i = 1, n)]
  total = 0

  !$omp target teams distribute parallel do FIX(private(x1))
  do i = 1, n
    X1 = a(i) ! finding: x1 private
    do j = 1, 2
      b(i) = int(x1) + j
    end do
  end do

  !$OMP TARGET TEAMS DISTRIBUTE &
  !$OMP& PARALLEL DO FIX(REDUCTION(+:TOTAL))
  do i = 1, n
    total = total + a(i) ! finding: total reduction
  end do

  !$omp target teams loop FIX(private(t))
  do i = 1, n
    t = a(i) ! finding: t private
    do j = 1, 2
      b(i) = t + j
    end do
  end do

  !$omp target teams distribute num_teams(2) FIX(private(t))
  do i = 1, n
    t = a(i) ! finding: t private
    b(i) = t
  end do

  !$omp target teams distribute num_teams(2) FIX(private(t))
  do i = 0, 3
    t = i ! finding: t private
    !$omp parallel do
    do j = 1, 8
      b(8 * i + j) = t
    end do
  end do

  !$omp target teams distribute num_teams(2) private(t)
  do i = 0, 3
    t = 0
    !$omp parallel do FIX(reduction(+:t))
    do j = 1, 8
      t = t + j ! finding: t reduction
    end do
  end do

  !$omp target
  !$omp teams private(t)
  !$omp distribute parallel do FIX(private(t))
  do i = 1, n
    t = a(i) ! finding: t private
    b(i) = t
  end do
  !$omp end teams
  !$omp end target

  !$omp target parallel do default(shared) FIX(private(squared))
  do i = 1, n
    call square(i, squared)
    b(i) = squared
  end do
  print '(i0)', total
end program

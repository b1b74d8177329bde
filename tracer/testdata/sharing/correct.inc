  !$omp target teams loop default(private) shared(a, b)
  do i = 1, n
    t = a(i)
    do j = 1, 2
      b(i) = t + j
    end do
  end do

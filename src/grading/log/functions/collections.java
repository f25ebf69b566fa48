static void fishlog(java.util.Collection<?> a, java.util.Collection<?> b, java.util.Collection<?> t) {
    System.out.println("A=" + a + " B=" + b + " T=" + t);
}

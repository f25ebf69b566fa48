import java.util.LinkedList;
import java.util.Queue;
import java.util.Scanner;
import java.util.Stack;

/** Collections. The fault: a card does not match the bottom card of the table. */
public class Main {
    /* FUNCTION */
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Queue<Integer> q1 = new LinkedList<>(), q2 = new LinkedList<>();
        Stack<Integer> s = new Stack<>();
        for (int i = 0; i < 12; i++) (i < 6 ? q1 : q2).add(in.nextInt());
        for (int turn = 0; turn < 200; turn++) {
            Queue<Integer> q = turn % 2 == 0 ? q1 : q2;
            int first = s.indexOf(q.peek());
            s.push(q.remove());
            while (first > 0 && s.size() > first) q.add(s.pop());
            /* CALL */
            if (q.isEmpty()) break;
        }
    }
}

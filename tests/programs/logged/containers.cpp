// Containers. The fault: only the rank that was played is marked as gone from the table.
/* FUNCTION */
#include <iostream>
#include <queue>
#include <stack>
using namespace std;

int main() {
    queue<int> q1, q2;
    stack<int> s;
    bool book[10] = {false};
    int t;
    for (int i = 0; i < 12 && cin >> t; i++) (i < 6 ? q1 : q2).push(t);
    for (int turn = 0; turn < 200; turn++) {
        queue<int> &q = turn % 2 ? q2 : q1;
        t = q.front();
        q.pop();
        if (book[t]) {
            q.push(t);
            for (bool found = false; !found && !s.empty(); s.pop()) {
                found = s.top() == t;
                q.push(s.top());
            }
        } else {
            s.push(t);
        }
        book[t] = !book[t];
        /* CALL */
        if (q.empty()) break;
    }
}

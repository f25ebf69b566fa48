#include <deque>
#include <iostream>
#include <queue>
#include <stack>

template <class Pile> void fishlog_pile(const Pile &pile) {
    for (typename Pile::const_iterator it = pile.begin(); it != pile.end(); ++it) std::cout << ' ' << *it;
}
template <class Card, class Base> void fishlog_pile(std::queue<Card, Base> pile) {
    for (; !pile.empty(); pile.pop()) std::cout << ' ' << pile.front();
}
template <class Card, class Base> void fishlog_pile(std::stack<Card, Base> pile) {
    std::deque<Card> cards;
    for (; !pile.empty(); pile.pop()) cards.push_front(pile.top());
    fishlog_pile(cards);
}
template <class Hand, class Table> void fishlog(const Hand &a, const Hand &b, const Table &t) {
    std::cout << "A=[";
    fishlog_pile(a);
    std::cout << " ] B=[";
    fishlog_pile(b);
    std::cout << " ] T=[";
    fishlog_pile(t);
    std::cout << " ]" << std::endl;
}

#include "line.hpp"

#include <iostream>

void Line::addFront(std::unique_ptr<Character> fighter) {
  front.reset(new Node{std::move(fighter), std::move(front)});
}

void Line::addBack(std::unique_ptr<Character> fighter) {
  std::unique_ptr<Node>* end = &front;
  while (*end) end = &(*end)->next;
  end->reset(new Node{std::move(fighter), nullptr});
}

std::unique_ptr<Character> Line::removeFront() {
  std::unique_ptr<Node> first = std::move(front);
  front = std::move(first->next);
  return std::move(first->fighter);
}

void Line::print() const {
  for (Node* node = front.get(); node; node = node->next.get()) std::cout << node->fighter->name << std::endl;
}

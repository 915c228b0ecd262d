// What a menu's expressions and local variables hold. Each kind can stand for the others.
#pragma once

#include <string>
#include <variant>

namespace oiw::menu {

using Value = std::variant<int, float, std::string>;

// Text counts as the number that it starts with, or 0.
int toInt(const Value& value);
float toFloat(const Value& value);
std::string toText(const Value& value);
bool isTrue(const Value& value);

// With no more digits than it needs, as a variable holds it.
std::string shortNumber(float number);

}  // namespace oiw::menu

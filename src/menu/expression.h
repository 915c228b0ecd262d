// Works out a menu's expressions.
#pragma once

#include <span>

#include "menu/session.h"

namespace oiw::menu {

// One that makes no sense still gives a value: a missing operand counts as 0, and brackets close by
// themselves.
Value evaluate(const Session& session, const Panel& panel, const assets::MenuExpression& expression);

Value callFunction(const Session& session, const Panel& panel, assets::MenuOperator function,
                   std::span<const Value> arguments);

// Such as "W or UPARROW".
std::string describeBinding(const Session& session, const std::string& commands);

}  // namespace oiw::menu

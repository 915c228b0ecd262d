// How the source of a menu spells each MenuOperator.
#pragma once

#include <array>
#include <string_view>

#include "assets/menu.h"

namespace oiw::assets {

// clang-format off
inline constexpr auto menuOperatorNames = std::to_array<std::string_view>({
    "", ")", "*", "/", "%", "+", "-", "!", "<", "<=", ">", ">=", "==", "!=", "&&", "||", "(", ",", "&", "|", "~",
    "<<", ">>",

    "sin", "cos", "min", "max", "milliseconds", "dvarint", "dvarbool", "dvarfloat", "dvarstring", "stat",
    "ui_active", "flashbanged", "scoped", "scoreboard_visible", "inkillcam", "player", "selecting_location",
    "team", "otherteam", "marinesfield", "opforfield", "menuisopen", "writingdata", "inlobby", "inprivateparty",
    "privatepartyhost", "privatepartyhostinlobby", "aloneinparty", "adsjavelin", "weaplockblink",
    "weapattacktop", "weapattackdirect", "secondsastime", "tablelookup", "locstring", "localvarint",
    "localvarbool", "localvarfloat", "localvarstring", "timeleft", "secondsascountdown", "gamemsgwndactive",
    "int", "string", "float", "gametypename", "gametype", "gametypedescription", "scoreatrank", "friendsonline",
    "spectatingclient", "statrangeanybitsset", "keybinding", "actionslotusable", "hudfade",
    "maxrecommendedplayers", "acceptinginvite", "isintermission",
});
// clang-format on
static_assert(menuOperatorNames.size() == static_cast<size_t>(MenuOperator::IsIntermission) + 1);

}  // namespace oiw::assets

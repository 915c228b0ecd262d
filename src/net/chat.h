// What players say to each other.
#pragma once

#include <array>
#include <string>
#include <string_view>

namespace oiw::net {

inline constexpr size_t maxChatBytes = 200;

// One line of UTF-8 of at most `maxBytes`, cut between characters. Whatever would end a line, or turn the
// rest of one around, becomes a space. Text that is not UTF-8 is taken for Windows-1252.
std::string cleanLine(std::string_view text, size_t maxBytes = maxChatBytes);

// A call to one's team. The voice and the key are CoD4's, and the words are ours.
struct QuickMessage {
    std::string_view voice;  // a sound alias, after the nation's prefix
    std::string_view key;    // of an install's text, after QUICKMESSAGE_
    std::string_view words;
};

inline constexpr std::array<QuickMessage, 21> quickMessages{{
    {"mp_cmd_followme", "FOLLOW_ME", "Come with me!"},
    {"mp_cmd_movein", "MOVE_IN", "Push up!"},
    {"mp_cmd_fallback", "FALL_BACK", "Pull back!"},
    {"mp_cmd_suppressfire", "SUPPRESSING_FIRE", "Keep their heads down!"},
    {"mp_cmd_attackleftflank", "ATTACK_LEFT_FLANK", "Go round to the left!"},
    {"mp_cmd_attackrightflank", "ATTACK_RIGHT_FLANK", "Go round to the right!"},
    {"mp_cmd_holdposition", "HOLD_THIS_POSITION", "Hold here!"},
    {"mp_cmd_regroup", "REGROUP", "Gather on me!"},
    {"mp_stm_enemyspotted", "ENEMY_SPOTTED", "I see one!"},
    {"mp_stm_enemiesspotted", "ENEMIES_SPOTTED", "I see several!"},
    {"mp_stm_iminposition", "IM_IN_POSITION", "I'm in place."},
    {"mp_stm_areasecure", "AREA_SECURE", "All clear here."},
    {"mp_stm_watchsix", "WATCH_SIX", "Behind you!"},
    {"mp_stm_sniper", "SNIPER", "They have a sniper!"},
    {"mp_stm_needreinforcements", "NEED_REINFORCEMENTS", "I need help here!"},
    {"mp_rsp_yessir", "YES_SIR", "Will do."},
    {"mp_rsp_nosir", "NO_SIR", "Can't do that."},
    {"mp_rsp_onmyway", "IM_ON_MY_WAY", "Coming."},
    {"mp_rsp_sorry", "SORRY", "My mistake."},
    {"mp_rsp_greatshot", "GREAT_SHOT", "Good shooting!"},
    {"mp_rsp_comeon", "COME_ON", "Hurry up!"},
}};

// CoD4's three menus of them, which answer with a number from 1.
struct QuickMenu {
    std::string_view name;
    size_t first;
    size_t count;
};

inline constexpr std::array<QuickMenu, 3> quickMenus{
    {{"quickcommands", 0, 8}, {"quickstatements", 8, 7}, {"quickresponses", 15, 6}}};

}  // namespace oiw::net

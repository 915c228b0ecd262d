// The functions of expressions.
#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "assets/tables.h"
#include "base/text.h"
#include "menu/expression.h"

namespace oiw::menu {
namespace {

// The first argument is a key, and the others take the places of its "&&1" and so on.
std::string localizeWith(const Session& session, std::span<const Value> arguments) {
    const auto wording = [&](const Value& value) { return session.readable(toText(value)); };
    if (arguments.empty()) return {};
    const std::string key = toText(arguments[0]);
    std::string text = key.starts_with('@') ? wording(key) : session.localized(key);
    for (size_t index = 1; index < arguments.size(); ++index) {
        const std::string mark = fmt::format("&&{}", index);
        const size_t place = std::min(text.find(mark), text.size());
        text.replace(place, mark.size(), wording(arguments[index]));
    }
    return text;
}

Value extremeOf(std::span<const Value> values, bool least) {
    if (values.empty()) return 0;
    return toFloat(least ? std::ranges::min(values, {}, toFloat) : std::ranges::max(values, {}, toFloat));
}

int anyBitsSet(const Stats& stats, int first, int last, int mask) {
    for (int stat = std::max(first, 0); stat <= std::min(last, Stats::count - 1); ++stat) {
        if ((stats.get(stat) & mask) != 0) return 1;
    }
    return 0;
}

std::string asDays(int64_t seconds) {
    const int64_t minutes = (seconds + 30) / 60;
    return fmt::format("{}d {}h {}m", minutes / 1440, minutes / 60 % 24, minutes % 60);
}

}  // namespace

std::string describeBinding(const Session& session, const std::string& commands) {
    const std::vector<std::string> keys = session.host.keysFor(commands);
    return keys.empty() ? "Unbound" : fmt::format("{}", fmt::join(keys, " or "));
}

Value callFunction(const Session& session, const Panel& panel, assets::MenuOperator function,
                   std::span<const Value> arguments) {
    using enum assets::MenuOperator;
    const auto argument = [&](size_t index) {
        return index < arguments.size() ? arguments[index] : Value{""};
    };
    const auto whole = [&](size_t index) { return toInt(argument(index)); };
    const Value first = argument(0);
    const auto variable = [&] { return session.variable(panel, toText(first)); };
    const auto local = [&] {
        const Variables& locals = session.realmOf(panel).locals;
        const auto found = locals.find(base::toLower(toText(first)));
        return found != locals.end() ? found->second : Value{""};
    };
    switch (function) {
    case Sin: return std::sin(toFloat(first));
    case Cos: return std::cos(toFloat(first));
    case Min:
    case Max: return extremeOf(arguments, function == Min);
    case Milliseconds: return static_cast<int>(static_cast<int64_t>(session.seconds * 1000));
    case DvarInt: return toInt(variable());
    case DvarBool: return int{isTrue(variable())};
    case DvarFloat: return toFloat(variable());
    case DvarString: return variable();
    case LocalVarInt: return toInt(local());
    case LocalVarBool: return int{isTrue(local())};
    case LocalVarFloat: return toFloat(local());
    case LocalVarString: return toText(local());
    case ToInt: return toInt(first);
    case ToFloat: return toFloat(first);
    case ToString: return toText(first);
    case Stat: return session.stats.get(whole(0));
    case StatRangeAnyBitsSet: return anyBitsSet(session.stats, whole(0), whole(1), whole(2));
    case UiActive: return int{!session.stack.empty()};
    case MenuIsOpen:
        return int{std::ranges::any_of(session.stack, [&](const Panel* open) {
            return base::equalsIgnoringCase(open->menu.name, toText(first));
        })};
    case SecondsAsTime: return asDays(whole(0));
    case SecondsAsCountdown:
        return whole(0) < 0 ? "" : fmt::format("{:2}:{:02}", whole(0) / 60, whole(0) % 60);
    case TableLookup:
        return decode(lookUp(session.library, toText(first), static_cast<size_t>(whole(1)),
                             toText(argument(2)), static_cast<size_t>(whole(3))),
                      session.options.codePage);
    case LocString: return localizeWith(session, arguments);
    case KeyBinding: {
        const std::vector<std::string> keys = session.host.keysFor(toText(first));
        return keys.empty() ? describeBinding(session, toText(first)) : keys[0];
    }
    // These belong to the consoles' lobbies and to the campaign.
    case WritingData:
    case InLobby:
    case InPrivateParty:
    case PrivatePartyHost:
    case PrivatePartyHostInLobby:
    case AloneInParty:
    case AdsJavelin:
    case WeaponLockBlink:
    case WeaponAttackTop:
    case WeaponAttackDirect:
    case FriendsOnline:
    case AcceptingInvite:
    case MaxRecommendedPlayers: return 0;
    default: return session.host.fact(function, base::toLower(toText(first)));
    }
}

}  // namespace oiw::menu

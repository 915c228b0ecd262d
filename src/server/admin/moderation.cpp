#include "server/admin/moderation.h"

#include <algorithm>
#include <ctime>

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "base/log.h"
#include "base/text.h"
#include "net/query/info_string.h"
#include "server/hosted_match.h"

namespace oiw::server {
namespace {

int64_t calendarSeconds() {
    return std::time(nullptr);
}

std::string joinedWords(base::Arguments words) {
    return fmt::format("{}", fmt::join(words, " "));
}

std::string endOf(const Ban& ban) {
    return fmt::format("{:%Y-%m-%d %H:%M} UTC", fmt::gmtime(static_cast<std::time_t>(ban.until)));
}

net::Parting partingFor(const Ban& ban) {
    return {net::Cause::Banned,
            fmt::format("You are banned from this server{}{}{}", ban.until != 0 ? " until " + endOf(ban) : "",
                        ban.reason.empty() ? "." : ": ", ban.reason)};
}

// Such as 90s, 30m, 12h or 7d. A bare number is minutes.
int64_t secondsOfSpan(std::string_view word) {
    constexpr std::string_view units = "smhd";
    constexpr std::array<int64_t, 4> unitSeconds{1, 60, 3600, 86400};
    const size_t unit = word.empty() ? units.npos : units.find(base::toLower(word.back()));
    const int count = base::parseInt(unit != units.npos ? word.substr(0, word.size() - 1) : word).value_or(0);
    if (count < 1 || count > 100000) base::fail("'{}' is no time such as 30m, 12h or 7d", word);
    return count * unitSeconds[unit != units.npos ? unit : 1];
}

bool isGuid(std::string_view word) {
    return word.size() == noGuid.size() && word != noGuid &&
           word.find_first_not_of("0123456789abcdefABCDEF") == std::string_view::npos;
}

}  // namespace

void addSettings(base::Console& console, ModerationSettings& settings) {
    console.addSetting("sv_banFile", settings.banFile, "Where the bans are kept; read at the start");
    console.addSetting("sv_banAddress", settings.bansAddress, "Banning a player bans their address too");
    console.addSetting("sv_kickBanTime", settings.briefBanSeconds, 0, 86400,
                       "The seconds for which tempBanClient and tempBanUser ban");
}

Moderation::Moderation(Host& host, const std::unique_ptr<HostedMatch>& match,
                       const ModerationSettings& settings)
    : host_{host}, match_{match}, settings_{settings}, bans_{base::settingsFolder() / settings.banFile} {}

std::optional<net::Parting> Moderation::admit(const Peer& peer) {
    const std::optional<Ban> found = bans_.find(peer.identity.guid(), peer.address.host, calendarSeconds());
    return found ? std::optional{partingFor(*found)} : std::nullopt;
}

size_t Moderation::banCount() {
    return bans_.all(calendarSeconds()).size();
}

// What looks like a slot or a GUID is one, so that nobody draws a kick away by taking such a name.
Peer Moderation::peerNamed(const std::string& who) const {
    const std::optional<int> slot = base::parseInt(who);
    std::vector<Attendee> found = rosterOf(match_->server().snapshot(), host_.peers());
    std::erase_if(found, [&](const Attendee& attendee) {
        if (isGuid(who)) return !base::equalsIgnoringCase(attendee.guid, who);
        if (slot) return attendee.slot != *slot || attendee.slot == sim::nobody;
        return !base::equalsIgnoringCase(uncoloured(attendee.name), uncoloured(net::fieldText(who, 64)));
    });
    if (found.empty()) base::fail("'{}' is nobody's slot, GUID or name (status lists them)", who);
    if (!found[0].peer) base::fail("'{}' is a bot; sv_bots and sv_botFill say how many there are", who);
    for (const Attendee& other : found) {
        if (!other.peer || other.peer->id != found[0].peer->id)
            base::fail("'{}' is more than one player; give a slot", who);
    }
    return *found[0].peer;
}

// In CoD4's columns, which admin tools take apart.
void Moderation::printStatus() const {
    constexpr int usualRate = 25000;
    base::printLine(fmt::format("map: {}", match_->content().mapName()));
    base::printLine(
        "num score ping guid                             name            lastmsg address               "
        "qport rate");
    base::printLine(
        "--- ----- ---- -------------------------------- --------------- ------- --------------------- "
        "----- -----");
    for (const Attendee& attendee : rosterOf(match_->server().snapshot(), host_.peers())) {
        const bool isIn = attendee.slot != sim::nobody;
        base::printLine(fmt::format(
            "{:>3} {:5} {:>4} {} {:<15} {:7} {:<21} {:5} {:5}", isIn ? std::to_string(attendee.slot) : "-",
            attendee.score, isIn ? std::to_string(attendee.pingMs) : "CNCT", attendee.guid,
            attendee.name + "^7", 0, attendee.peer ? attendee.peer->address.text() : "bot",
            attendee.peer ? attendee.peer->id % 65536 : 0, usualRate));
    }
}

void Moderation::printBans() {
    const std::vector<Ban> all = bans_.all(calendarSeconds());
    for (const Ban& ban : all) {
        base::printLine(fmt::format("{:<32} {:<18} {:<20} \"{}\" {}", ban.guid.empty() ? "-" : ban.guid,
                                    ban.address ? ban.address->text() : "-",
                                    ban.until != 0 ? endOf(ban) : "for ever", ban.name, ban.reason));
    }
    base::printLine(fmt::format("{} {}", all.size(), all.size() == 1 ? "ban" : "bans"));
}

void Moderation::kick(base::Arguments arguments) {
    const std::string reason = net::fieldText(joinedWords(arguments.subspan(1)), 160);
    const bool isAll = base::equalsIgnoringCase(arguments[0], "all");
    for (const Peer& peer : isAll ? host_.peers() : std::vector{peerNamed(arguments[0])}) {
        base::printLine(fmt::format("kicked {}", listedName(peer.name, false)));
        host_.kick(peer.id,
                   {net::Cause::Kicked, reason.empty() ? "You were kicked." : "You were kicked: " + reason});
    }
}

void Moderation::ban(const std::string& who, int64_t seconds, base::Arguments reason) {
    Ban ban{.address = HostRange::parse(who),
            .reason = net::fieldText(joinedWords(reason), 160),
            .until = seconds > 0 ? calendarSeconds() + seconds : 0};
    const std::vector<Peer> peers = host_.peers();
    const auto hasGuid = [&](const Peer& peer) {
        return base::equalsIgnoringCase(peer.identity.guid(), who);
    };
    if (isGuid(who) && std::ranges::none_of(peers, hasGuid)) {
        ban.guid = base::toLower(who);
    } else if (!ban.address) {
        const Peer peer = peerNamed(who);
        ban.guid = peer.identity.guid();
        ban.name = listedName(peer.name, false);
        // Behind a proxy on this machine, everyone has that address.
        if (settings_.bansAddress && !peer.address.isLoopback()) ban.address = HostRange{peer.address.host};
    }
    for (const Peer& peer : peers) {
        if (peer.identity.guid() == ban.guid || (ban.address && ban.address->holds(peer.address.host)))
            host_.kick(peer.id, partingFor(ban));
    }
    try {
        bans_.add(ban, calendarSeconds());
    } catch (const base::Error& error) {
        base::fail("{}; the ban holds only until the server stops", error.what());
    }
    base::printLine(fmt::format("banned {}{}", ban.name.empty() ? who : ban.name,
                                ban.until != 0 ? " until " + endOf(ban) : ""));
}

void Moderation::addCommands(base::Console& console) {
    // The first name is listed, and the others are CoD4's.
    const auto add = [&](std::initializer_list<std::string_view> names, std::string_view parameters,
                         std::string_view help, const base::Console::Handler& handler) {
        for (const std::string_view name : names)
            console.addCommand(name, parameters, std::exchange(help, {}), handler);
    };
    add({"status"}, "", "Lists the players, with their slots, GUIDs and addresses",
        [this](base::Arguments) { printStatus(); });
    add({"say"}, "TEXT...", "Tells all players",
        [this](base::Arguments words) { host_.say(joinedWords(words)); });
    add({"tell"}, "WHO TEXT...", "Tells one player, named by slot, GUID or name",
        [this](base::Arguments words) { host_.say(joinedWords(words.subspan(1)), peerNamed(words[0]).id); });
    add({"kick", "clientKick", "onlyKick"}, "WHO [REASON...]", "Sends a player away, or all",
        [this](base::Arguments words) { kick(words); });
    add({"ban", "banClient", "banUser"}, "WHO [REASON...]",
        "Bans a player, a GUID, an address or A.B.C.D/BITS",
        [this](base::Arguments words) { ban(words[0], 0, words.subspan(1)); });
    add({"tempBan"}, "WHO TIME [REASON...]", "Bans for a time such as 30m, 12h or 7d",
        [this](base::Arguments words) { ban(words[0], secondsOfSpan(words[1]), words.subspan(2)); });
    add({"tempBanClient", "tempBanUser"}, "WHO [REASON...]", "", [this](base::Arguments words) {
        settings_.briefBanSeconds > 0 ? ban(words[0], settings_.briefBanSeconds, words.subspan(1))
                                      : kick(words);
    });
    add({"unban", "unbanUser"}, "WHO...", "Lifts the bans of a GUID, an address or a name",
        [this](base::Arguments words) {
            const std::string who = joinedWords(words);
            const size_t count = bans_.remove(who, calendarSeconds());
            if (count == 0) base::fail("no ban is of '{}' (bans lists them)", who);
            base::printLine(fmt::format("lifted {} {}", count, count == 1 ? "ban" : "bans"));
        });
    add({"bans"}, "", "Lists the bans", [this](base::Arguments) { printBans(); });
}

}  // namespace oiw::server

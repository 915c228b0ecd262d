#include "client/browser/server_rows.h"

#include <algorithm>

#include "base/text.h"
#include "menu/lettering.h"
#include "net/messages.h"
#include "sim/rules.h"

namespace oiw::client {
namespace {

ServerRow::Kind kindOf(const net::Sighting& server) {
    using enum ServerRow::Kind;
    if (server.pingMs == 0) return server.state == net::Sighting::State::Asked ? Asked : Silent;
    if (server.info.get(net::gameProtocolKey).empty()) return Original;
    return server.info.number(net::gameProtocolKey) == net::protocolVersion ? Ours : OtherVersion;
}

std::pair<int, std::string> sortKeyOf(const ServerRow& row, ServerColumn column) {
    const auto number = [&](std::string_view key) { return std::pair{row.server.info.number(key), ""}; };
    switch (column) {
    case ServerColumn::Password: return number("pswrd");
    case ServerColumn::Hardware: return number("hw");
    case ServerColumn::Name: return {0, base::toLower(row.name)};
    case ServerColumn::Map: return {0, base::toLower(row.map)};
    case ServerColumn::Players: return {-row.people * 1000 - row.bots, ""};
    case ServerColumn::Mode: return {0, base::toLower(row.mode)};
    case ServerColumn::Voice: return number("voice");
    case ServerColumn::Pure: return number("pure");
    case ServerColumn::Mod: return number("mod");
    case ServerColumn::PunkBuster: return number("pb");
    case ServerColumn::Ping: break;
    }
    return {row.server.pingMs, ""};
}

}  // namespace

ServerRow rowOf(const net::Sighting& server, const std::string& savedName) {
    const net::InfoString& info = server.info;
    const auto count = [&](std::string_view key) { return std::clamp(info.number(key), 0, 255); };
    const std::optional<sim::Mode> mode = sim::findMode(info.get("gametype"));
    std::string name{base::trim(menu::withoutColourCodes(info.get("hostname")))};
    if (name.empty()) name = savedName.empty() ? server.endpoint.text() : savedName;
    return {.server = server,
            .kind = kindOf(server),
            .name = std::move(name),
            .map = base::toLower(info.get("mapname")),
            .mode = std::string{mode ? sim::rulesOf(*mode).title() : info.get("gametype")},
            .people = count("clients"),
            .bots = count("bots"),
            .room = count("sv_maxclients"),
            .isLocked = info.number("pswrd") != 0};
}

std::string ServerRow::playersText() const {
    return hasAnswered() ? fmt::format("{}/{}", people, room) : "";
}

std::string ServerRow::pingText() const {
    return hasAnswered() ? std::to_string(server.pingMs) : "";
}

std::string_view ServerRow::mark() const {
    switch (kind) {
    case Kind::OtherVersion: return "Other version";
    case Kind::Original: return "Original game";
    case Kind::Asked: return "Asking...";
    case Kind::Silent: return "No answer";
    case Kind::Ours: break;
    }
    return "";
}

std::string ServerRow::whyNotJoinable() const {
    if (kind == Kind::Original)
        return "This server runs the original Call of Duty 4, which OpenIW3 cannot join.";
    if (kind != Kind::OtherVersion) return "";
    return fmt::format(
        "This server runs {} version of OpenIW3. Both need the same.",
        server.info.number(net::gameProtocolKey) > net::protocolVersion ? "a newer" : "an older");
}

bool ServerFilter::passes(const ServerRow& row) const {
    if (!row.hasAnswered()) return true;
    const net::InfoString& info = row.server.info;
    // CoD4 numbers dedicated servers from 1 to 3, by their system.
    const bool isDedicated = info.number("hw") >= 1 && info.number("hw") <= 3;
    return (mode.empty() || base::equalsIgnoringCase(mode, info.get("gametype"))) &&
           (showsEmpty || row.people > 0) && (showsFull || row.people < row.room) &&
           (!onlyDedicated || isDedicated) && std::ranges::all_of(wanted, [&](const auto& want) {
               return info.number(want.first) == want.second;
           });
}

void sortRows(std::vector<ServerRow>& rows, ServerOrder order) {
    std::vector<std::pair<std::pair<int, std::string>, ServerRow*>> keyed;
    keyed.reserve(rows.size());
    for (ServerRow& row : rows) keyed.emplace_back(sortKeyOf(row, order.column), &row);
    std::ranges::stable_sort(keyed, [&](const auto& a, const auto& b) {
        if (a.second->kind != b.second->kind) return a.second->kind < b.second->kind;
        return order.isReversed ? b.first < a.first : a.first < b.first;
    });
    std::vector<ServerRow> sorted;
    sorted.reserve(rows.size());
    for (const auto& [key, row] : keyed) sorted.push_back(std::move(*row));
    rows = std::move(sorted);
}

}  // namespace oiw::client

#include "client/browser/retail_lists.h"

#include "menu/lettering.h"

namespace oiw::client {

menu::List retailServerList(const Directory& directory) {
    menu::List list{.selected = directory.chosenIndex()};
    for (const ServerRow& row : directory.rows()) {
        const auto cross = [&](std::string_view key) { return row.server.info.number(key) != 0 ? "X" : ""; };
        list.rows.push_back({cross("pswrd"), "", row.name, row.map,
                             row.hasAnswered() ? fmt::format("{} ({})", row.people, row.room) : "",
                             row.mark().empty() ? row.mode : std::string{row.mark()}, cross("voice"),
                             cross("pure"), cross("mod"), cross("pb"), row.pingText()});
    }
    return list;
}

menu::List retailStatusList(const ServerRow& row) {
    menu::List list{{{"Address", "", "", row.server.endpoint.text()}}};
    if (!row.server.status) return list;
    for (const auto& [key, value] : row.server.status->settings.pairs())
        list.rows.push_back({key, "", "", menu::withoutColourCodes(value)});
    list.rows.push_back({""});
    list.rows.push_back({"Num", "Score", "Ping", "Name"});
    int number = 0;
    for (const auto& [score, ping, name] : row.server.status->players) {
        list.rows.push_back({std::to_string(number++), std::to_string(score), std::to_string(ping),
                             menu::withoutColourCodes(name)});
    }
    return list;
}

}  // namespace oiw::client

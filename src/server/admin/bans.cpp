#include "server/admin/bans.h"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "base/encoding.h"
#include "base/error.h"
#include "base/log.h"
#include "base/text.h"
#include "net/query/info_string.h"
#include "server/admin/roster.h"

namespace oiw::server {
namespace {

constexpr size_t longestBanText = 200;

bool isInForce(const Ban& ban, int64_t now) {
    return ban.until == 0 || ban.until > now;
}

Ban readBan(const nlohmann::json& entry) {
    Ban ban{.guid = base::toLower(base::trim(entry.value("guid", ""))),
            .name = net::fieldText(entry.value("name", ""), longestBanText),
            .reason = net::fieldText(entry.value("reason", ""), longestBanText)};
    if (entry.contains("until") && (!entry["until"].is_number_unsigned() || entry["until"] > 1e11))
        base::fail("'until' must be whole seconds since 1970, or 0");
    ban.until = entry.value("until", int64_t{0});
    if (const std::string address = entry.value("address", ""); !address.empty()) {
        ban.address = HostRange::parse(address);
        if (!ban.address) base::fail("'{}' is no address such as 192.0.2.7 or 192.0.2.0/24", address);
    }
    if (ban.guid.empty() && !ban.address) base::fail("it has neither a guid nor an address");
    if (!ban.guid.empty() && (ban.guid.size() != noGuid.size() ||
                              ban.guid.find_first_not_of("0123456789abcdef") != std::string::npos))
        base::fail("its guid is not 32 hex digits");
    return ban;
}

}  // namespace

std::optional<HostRange> HostRange::parse(std::string_view text) {
    const size_t slash = text.find('/');
    const std::optional<uint32_t> host = net::parseHost(base::trim(text.substr(0, slash)));
    const int bits =
        slash == std::string_view::npos ? 32 : base::parseInt(text.substr(slash + 1)).value_or(0);
    if (!host || bits < 8 || bits > 32) return std::nullopt;
    return HostRange{*host >> (32 - bits) << (32 - bits), bits};
}

std::string HostRange::text() const {
    return net::Address{first}.hostText() + (bits < 32 ? fmt::format("/{}", bits) : "");
}

std::vector<Ban> parseBans(std::string_view text, std::string_view source) {
    constexpr int deepest = 8;
    std::vector<Ban> bans;
    std::string place;
    try {
        const auto whole = nlohmann::json::parse(base::toUtf8(text), [&](int depth, auto, auto&) {
            if (depth > deepest) base::fail("it is nested more than {} deep", deepest);
            return true;
        });
        if (whole.at("version") != bansVersion)
            base::fail("its version is not {}, the one that this release reads", bansVersion);
        const nlohmann::json& entries = whole.at("bans");
        if (!entries.is_array() || entries.size() > maxBans)
            base::fail("'bans' must be a list of at most {}", maxBans);
        for (const nlohmann::json& entry : entries) {
            place = fmt::format("ban {}: ", bans.size() + 1);
            bans.push_back(readBan(entry));
        }
    } catch (const std::exception& error) {
        base::fail("{}: {}{}", source, place, error.what());
    }
    return bans;
}

Bans::Bans(base::Path file) : file_{std::move(file)} {
    read();
}

Bans::Stamp Bans::stampOfFile() const {
    std::error_code ignored;
    return {std::filesystem::last_write_time(file_, ignored), std::filesystem::file_size(file_, ignored)};
}

void Bans::read() {
    constexpr size_t mostBytes = size_t{64} << 20;
    stamp_ = stampOfFile();
    std::error_code ignored;
    saved_ = std::filesystem::exists(file_, ignored)
                 ? parseBans(base::asText(base::readFile(file_, mostBytes).bytes()), file_.string())
                 : std::vector<Ban>{};
}

void Bans::refresh() {
    try {
        if (stampOfFile() != stamp_) read();
    } catch (const base::Error& error) {
        base::logWarning("{}; the bans stay as they were", error.what());
    }
}

void Bans::write(int64_t now) {
    nlohmann::ordered_json entries = nlohmann::ordered_json::array();
    for (const std::vector<Ban>* list : {&saved_, &unsaved_}) {
        for (const Ban& ban : *list) {
            if (!isInForce(ban, now)) continue;
            entries.push_back({{"guid", ban.guid},
                               {"address", ban.address ? ban.address->text() : ""},
                               {"name", net::fieldText(ban.name, longestBanText)},
                               {"reason", net::fieldText(ban.reason, longestBanText)},
                               {"until", ban.until}});
        }
    }
    if (entries.size() > maxBans) base::fail("{}: it is full, with {} bans", file_.string(), maxBans);
    const nlohmann::ordered_json whole{{"version", bansVersion}, {"bans", entries}};
    base::writeFile(file_, base::asBytes(whole.dump(2) + "\n"));
    unsaved_.clear();
    read();
}

std::optional<Ban> Bans::find(std::string_view guid, uint32_t host, int64_t now) {
    refresh();
    for (const std::vector<Ban>* list : {&saved_, &unsaved_}) {
        for (const Ban& ban : *list) {
            const bool applies =
                (!guid.empty() && ban.guid == guid) || (ban.address && ban.address->holds(host));
            if (applies && isInForce(ban, now)) return ban;
        }
    }
    return std::nullopt;
}

std::vector<Ban> Bans::all(int64_t now) {
    refresh();
    std::vector<Ban> bans = saved_;
    bans.insert(bans.end(), unsaved_.begin(), unsaved_.end());
    std::erase_if(bans, [&](const Ban& ban) { return !isInForce(ban, now); });
    return bans;
}

void Bans::add(const Ban& ban, int64_t now) {
    unsaved_.push_back(ban);
    read();
    write(now);
}

size_t Bans::remove(std::string_view who, int64_t now) {
    const std::optional<HostRange> range = HostRange::parse(who);
    const auto isMeant = [&](const Ban& ban) {
        return !who.empty() && isInForce(ban, now) &&
               (base::equalsIgnoringCase(ban.guid, who) ||
                (range && ban.address && ban.address->text() == range->text()) ||
                (!ban.name.empty() && base::equalsIgnoringCase(uncoloured(ban.name), uncoloured(who))));
    };
    size_t count = std::erase_if(unsaved_, isMeant);
    read();
    count += std::erase_if(saved_, isMeant);
    if (count > 0) write(now);
    return count;
}

}  // namespace oiw::server

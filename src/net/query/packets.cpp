#include "net/query/packets.h"

#include <algorithm>
#include <random>

#include <fmt/core.h>

#include "base/encoding.h"
#include "base/text.h"

namespace oiw::net {
namespace {

constexpr std::string_view pageOpening = "\xFF\xFF\xFF\xFFgetserversResponse";
constexpr size_t pageEntryBytes = 7;  // a backslash, the host and the port
constexpr size_t longestStatusName = 48;

std::optional<StatusPlayer> readStatusPlayer(std::string_view line) {
    const size_t open = line.find('"');
    const size_t close = line.rfind('"');
    const std::vector<std::string_view> numbers = base::words(line.substr(0, open));
    if (open == close || numbers.size() < 2) return std::nullopt;
    const auto score = base::parseInt(numbers[0]);
    const auto ping = base::parseInt(numbers[1]);
    if (!score || !ping) return std::nullopt;
    return {
        {*score, *ping, fieldText(base::toUtf8(line.substr(open + 1, close - open - 1)), longestStatusName)}};
}

std::string_view firstLineOf(std::string_view text) {
    return text.substr(0, text.find_first_of({"\n\0", 2}));
}

}  // namespace

std::string_view Connectionless::challenge() const {
    constexpr size_t longest = 32;
    const std::string_view word = arguments.substr(0, arguments.find(' '));
    const auto isPlain = [](char sign) { return sign > ' ' && sign <= '~'; };
    return std::ranges::all_of(word, isPlain) && fieldText(word, longest) == word ? word : "";
}

std::optional<Connectionless> readConnectionless(std::string_view datagram) {
    constexpr size_t longestVerb = 32;
    if (!datagram.starts_with(connectionlessMark)) return std::nullopt;
    datagram.remove_prefix(connectionlessMark.size());
    const std::string_view line = firstLineOf(datagram);
    const std::string_view verb = line.substr(0, line.find_first_of(" \r"));
    if (verb.size() > longestVerb) return std::nullopt;
    return {{base::toLower(verb), base::trim(line.substr(verb.size())),
             datagram.substr(std::min(line.size() + 1, datagram.size()))}};
}

std::string writeConnectionless(std::string_view text, size_t leastBytes) {
    std::string datagram = std::string{connectionlessMark}.append(text);
    if (datagram.size() < leastBytes) datagram.append("\n").resize(leastBytes, ' ');
    return datagram;
}

std::string makeChallenge() {
    std::random_device device;
    return fmt::format("{:08x}{:08x}", device(), device());
}

std::string writeInfoResponse(const InfoString& info) {
    return writeConnectionless("infoResponse\n" + info.text());
}

InfoString readInfoResponse(const Connectionless& packet) {
    return InfoString::parse(firstLineOf(packet.body));
}

std::string writeStatusResponse(const ServerStatus& status) {
    std::string text = "statusResponse\n" + status.settings.text() + "\n";
    for (const auto& [score, ping, name] : status.players)
        text += fmt::format("{} {} \"{}\"\n", score, ping, fieldText(name, longestStatusName));
    return writeConnectionless(text);
}

ServerStatus readStatusResponse(const Connectionless& packet) {
    constexpr size_t mostLines = 128;
    ServerStatus status{readInfoResponse(packet)};
    const std::vector<std::string_view> lines = base::split(packet.body, '\n');
    for (size_t index = 1; index < lines.size() && index <= mostLines; ++index) {
        if (auto player = readStatusPlayer(lines[index])) status.players.push_back(std::move(*player));
    }
    return status;
}

std::vector<std::string> writeServerPages(std::span<const Address> servers) {
    constexpr size_t serversOnPage = 192;
    std::vector<std::string> pages;
    do {
        std::string& page = pages.emplace_back(pageOpening).append({"\n\0", 2});
        const size_t count = std::min(servers.size(), serversOnPage);
        for (const Address& server : servers.first(count)) {
            page += '\\';
            const uint64_t both = uint64_t{server.host} << 16 | server.port;
            for (int shift = 40; shift >= 0; shift -= 8) page += static_cast<char>(both >> shift);
        }
        servers = servers.subspan(count);
        page += servers.empty() ? "\\EOF" : "\\EOT";
    } while (!servers.empty());
    return pages;
}

std::optional<ServerPage> readServerPage(std::string_view datagram) {
    if (!datagram.starts_with(pageOpening)) return std::nullopt;
    datagram.remove_prefix(std::min(datagram.find('\\'), datagram.size()));
    ServerPage page;
    // An address may spell "EOT" too, but a backslash follows it.
    while (datagram.size() > pageEntryBytes && datagram[pageEntryBytes] == '\\') {
        uint64_t both = 0;
        for (const char byte : datagram.substr(1, pageEntryBytes - 1))
            both = both << 8 | static_cast<uint8_t>(byte);
        page.servers.push_back({static_cast<uint32_t>(both >> 16), static_cast<uint16_t>(both)});
        datagram.remove_prefix(pageEntryBytes);
    }
    page.isLast = datagram.starts_with("\\EOF");
    return page;
}

}  // namespace oiw::net

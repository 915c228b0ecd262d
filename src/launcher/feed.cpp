#include "launcher/feed.h"

#include <nlohmann/json.hpp>

#include "base/error.h"
#include "base/text.h"

namespace oiw::launcher {
namespace {

using Json = nlohmann::json;

const Json& memberOf(const Json& object, const char* key, Json::value_t type) {
    const auto found = object.find(key);
    if (found == object.end() || found->type() != type) base::fail("the feed lacks a proper '{}'", key);
    return *found;
}

const std::string& textOf(const Json& object, const char* key) {
    return memberOf(object, key, Json::value_t::string).get_ref<const std::string&>();
}

std::optional<Download> findDownload(const Json& release, const std::string& name) {
    for (const Json& asset : memberOf(release, "assets", Json::value_t::array)) {
        if (textOf(asset, "name") != name) continue;
        const auto size = memberOf(asset, "size", Json::value_t::number_unsigned).get<uint64_t>();
        if (size > largestArchive)
            base::fail("{}: too large: {} bytes, limit {}", name, size, largestArchive);
        return Download{name, textOf(asset, "browser_download_url"), size};
    }
    return std::nullopt;
}

}  // namespace

std::optional<Version> parseVersion(std::string_view text) {
    const auto parts = base::split(text, '.');
    Version version{};
    if (parts.size() != version.size()) return std::nullopt;
    for (size_t index = 0; index < version.size(); ++index) {
        version[index] = base::parseInt(parts[index]).value_or(-1);
        if (version[index] < 0) return std::nullopt;
    }
    return versionText(version) == text ? std::optional{version} : std::nullopt;
}

std::string versionText(const Version& version) {
    return fmt::format("{}.{}.{}", version[0], version[1], version[2]);
}

Release parseFeed(std::string_view json, std::string_view platform) {
    const Json release = Json::parse(json, nullptr, false);
    if (!release.is_object()) base::fail("the feed is not a release in JSON");
    const std::string_view tag = textOf(release, "tag_name");
    const auto version = tag.starts_with('v') ? parseVersion(tag.substr(1)) : std::nullopt;
    if (!version) base::fail("the feed's tag '{}' is no version such as v1.2.3", tag.substr(0, 40));
    const std::string name = fmt::format("openiw3-{}-{}.zip", versionText(*version), platform);
    return {*version, findDownload(release, name), findDownload(release, name + ".minisig")};
}

}  // namespace oiw::launcher

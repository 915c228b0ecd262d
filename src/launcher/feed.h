// The newest release, as GitHub's API describes it at /repos/OWNER/NAME/releases/latest.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace oiw::launcher {

using Version = std::array<int, 3>;

// Takes only what `versionText` gives, such as "1.20.0".
std::optional<Version> parseVersion(std::string_view text);
std::string versionText(const Version& version);

struct Download {
    std::string name;
    std::string url;
    size_t size = 0;
};

struct Release {
    Version version{};
    // Missing while the release's files are still being attached, or if it has none for the platform.
    std::optional<Download> archive;
    std::optional<Download> signature;
};

inline constexpr size_t largestArchive = size_t{512} << 20;

// `platform` is such as "linux-x86_64". The archive is openiw3-VERSION-PLATFORM.zip.
Release parseFeed(std::string_view json, std::string_view platform);

}  // namespace oiw::launcher

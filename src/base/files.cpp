#include "base/files.h"

#include <cerrno>
#include <cstdio>
#include <random>

namespace oiw::base {
namespace {

std::error_code lastError() {
    return {errno, std::generic_category()};
}

std::error_code writeWhole(const Path& path, ByteSpan bytes) {
    const File file{openFile(path.string(), "wb")};
    if (!file) return lastError();
    if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size())
        return lastError();
    return std::fflush(file.get()) == 0 ? std::error_code{} : lastError();
}

File openForReading(const Path& path) {
    File file{openFile(path.string(), "rb")};
    if (!file) fail("{}: cannot read: {}", path.string(), lastError().message());
    return file;
}

}  // namespace

void readFileInto(const Path& path, std::span<uint8_t> bytes) {
    if (std::fread(bytes.data(), 1, bytes.size(), openForReading(path).get()) != bytes.size())
        fail("{}: cannot read all of it", path.string());
}

Bytes readFile(const Path& path, size_t sizeLimit) {
    std::error_code error;
    const size_t size = std::filesystem::file_size(path, error);
    if (error) fail("{}: cannot read: {}", path.string(), error.message());
    if (size > sizeLimit) fail("{}: too large: {} bytes, limit {}", path.string(), size, sizeLimit);

    const std::shared_ptr<uint8_t[]> buffer{new uint8_t[size]};  // not zeroed: fread fills it
    readFileInto(path, {buffer.get(), size});
    return {buffer, {buffer.get(), size}};
}

std::vector<uint8_t> readFileStart(const Path& path, size_t count) {
    const File file = openForReading(path);
    std::vector<uint8_t> bytes(count);
    bytes.resize(std::fread(bytes.data(), 1, count, file.get()));
    return bytes;
}

void writeFile(const Path& path, ByteSpan bytes) {
    std::error_code error;
    const auto status = std::filesystem::symlink_status(path, error);
    if (std::filesystem::exists(status) && !std::filesystem::is_regular_file(status)) {
        // Renaming would replace a link or a device such as /dev/stdout rather than write to it.
        error = writeWhole(path, bytes);
    } else {
        if (path.has_parent_path()) std::filesystem::create_directories(path.parent_path(), error);
        const Path draft = Path{path} += fmt::format(".{:08x}.tmp", std::random_device{}());
        error = writeWhole(draft, bytes);
        if (!error) std::filesystem::rename(draft, path, error);
        std::error_code ignored;
        if (error) std::filesystem::remove(draft, ignored);
    }
    if (error) fail("{}: cannot write: {}", path.string(), error.message());
}

std::optional<Path> homeFolder() {
    return environment(isWindows ? "USERPROFILE" : "HOME");
}

Path settingsFolder() {
    if (const auto home = environment("OPENIW3_HOME")) return *home;
    // The tool once kept the chosen folders there, and whoever has that folder goes on with it.
    if (const auto roaming = environment("APPDATA"); isWindows && roaming) {
        std::error_code ignored;
        if (is_directory(Path{*roaming} / "openiw3", ignored)) return Path{*roaming} / "openiw3";
    }
    if (const auto settings = environment(isWindows ? "LOCALAPPDATA" : "XDG_CONFIG_HOME"))
        return Path{*settings} / "openiw3";
    return homeFolder().value_or(".") / ".config/openiw3";
}

Path cacheFolder() {
    if (const auto home = environment("OPENIW3_HOME")) return Path{*home} / "cache";
    if (const auto cache = environment(isWindows ? "LOCALAPPDATA" : "XDG_CACHE_HOME"))
        return Path{*cache} / (isWindows ? "openiw3\\cache" : "openiw3");
    return homeFolder().value_or(".") / ".cache/openiw3";
}

Path basePackFolder() {
    return Path{programFile()}.parent_path().parent_path() / "share/openiw3/base";
}

}  // namespace oiw::base

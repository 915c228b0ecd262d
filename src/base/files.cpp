#include "base/files.h"

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <random>

namespace oiw::base {
namespace {

struct CloseFile {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

std::error_code lastError() {
    return {errno, std::generic_category()};
}

std::error_code writeWhole(const Path& path, ByteSpan bytes) {
    const File file{std::fopen(path.string().c_str(), "wb")};
    if (!file) return lastError();
    if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size())
        return lastError();
    return std::fflush(file.get()) == 0 ? std::error_code{} : lastError();
}

}  // namespace

Bytes readFile(const Path& path, size_t sizeLimit) {
    std::error_code error;
    const size_t size = std::filesystem::file_size(path, error);
    if (error) fail("{}: cannot read: {}", path.string(), error.message());
    if (size > sizeLimit) fail("{}: too large: {} bytes, limit {}", path.string(), size, sizeLimit);

    const File file{std::fopen(path.string().c_str(), "rb")};
    if (!file) fail("{}: cannot read: {}", path.string(), lastError().message());
    const std::shared_ptr<uint8_t[]> buffer{new uint8_t[size]};  // not zeroed: fread fills it
    if (std::fread(buffer.get(), 1, size, file.get()) != size)
        fail("{}: cannot read all of it", path.string());
    return {buffer, {buffer.get(), size}};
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

std::optional<std::string> environment(const char* name) {
    const char* value = std::getenv(name);
    if (value == nullptr || *value == '\0') return std::nullopt;
    return value;
}

Path cacheFolder() {
    if (const auto home = environment("OPENIW3_HOME")) return Path{*home} / "cache";
    if (const auto cache = environment("XDG_CACHE_HOME")) return Path{*cache} / "openiw3";
    return Path{environment("HOME").value_or(".")} / ".cache/openiw3";
}

Path basePackFolder() {
    std::error_code error;
    const Path program = std::filesystem::read_symlink("/proc/self/exe", error);
    if (error) fail("cannot find this program's own folder: {}", error.message());
    return program.parent_path().parent_path() / "share/openiw3/base";
}

}  // namespace oiw::base

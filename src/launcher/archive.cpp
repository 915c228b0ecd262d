#include "launcher/archive.h"

#include <algorithm>

#include <zip.h>

#include "base/text.h"

namespace oiw::launcher {
namespace {

using Zip = std::unique_ptr<zip_t, decltype(&zip_discard)>;

// Bits of a Unix file mode, which is the upper half of an entry's attributes.
constexpr uint32_t modeKind = 0170000;
constexpr uint32_t modeLink = 0120000;
constexpr uint32_t modeExecutable = 0100;

Zip openZip(base::ByteSpan bytes) {
    zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    zip_t* zip = source == nullptr ? nullptr : zip_open_from_source(source, ZIP_RDONLY, nullptr);
    if (zip == nullptr) {
        zip_source_free(source);
        base::fail("the archive is no zip file");
    }
    return {zip, zip_discard};
}

// Windows drops a name's last dots and spaces, and takes a backslash or a colon for more than a letter.
bool isPlainName(std::string_view name) {
    return !name.empty() && !name.ends_with('.') && !name.ends_with(' ') &&
           name.find_first_of("\\:") == std::string_view::npos;
}

std::string pathInTopFolder(std::string_view name) {
    const auto steps = base::split(name, '/');
    if (steps.size() < 2 || !std::ranges::all_of(steps, isPlainName))
        base::fail("the archive's '{}' lies outside its folder", name);
    return std::string{name.substr(steps.front().size() + 1)};
}

uint32_t unixMode(zip_t* zip, zip_uint64_t index) {
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(zip, index, 0, &system, &attributes);
    return system == ZIP_OPSYS_UNIX ? attributes >> 16 : 0;
}

std::vector<uint8_t> inflateEntry(zip_t* zip, const zip_stat_t& entry) {
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file{zip_fopen_index(zip, entry.index, 0),
                                                                  zip_fclose};
    std::vector<uint8_t> bytes(entry.size);
    uint8_t beyond = 0;
    // libzip compares the checksum when a read meets the end.
    if (!file ||
        zip_fread(file.get(), bytes.data(), bytes.size()) != static_cast<zip_int64_t>(bytes.size()) ||
        zip_fread(file.get(), &beyond, 1) != 0)
        base::fail("the archive's '{}' is damaged", entry.name);
    return bytes;
}

}  // namespace

void readArchive(base::ByteSpan zip, size_t sizeLimit, const std::function<void(const ArchivedFile&)>& take) {
    const Zip opened = openZip(zip);
    size_t room = sizeLimit;
    for (zip_int64_t index = 0; index < zip_get_num_entries(opened.get(), 0); ++index) {
        zip_stat_t entry{};
        if (zip_stat_index(opened.get(), index, 0, &entry) != 0 || entry.name == nullptr)
            base::fail("the archive's list of files is damaged");
        if (std::string_view{entry.name}.ends_with('/')) continue;
        const uint32_t mode = unixMode(opened.get(), index);
        if ((mode & modeKind) == modeLink) base::fail("the archive's '{}' is a link", entry.name);
        if (entry.size > room) base::fail("the archive unpacks to more than {} bytes", sizeLimit);
        room -= entry.size;
        const std::vector<uint8_t> bytes = inflateEntry(opened.get(), entry);
        take({pathInTopFolder(entry.name), bytes, (mode & modeExecutable) != 0});
    }
}

}  // namespace oiw::launcher

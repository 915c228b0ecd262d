// libzip reads and writes the container. Entries are fetched still compressed and handed to libdeflate,
// which is over twice as fast as libzip's zlib and needs no lock.
#include "formats/iwd.h"

#include <algorithm>
#include <mutex>
#include <unordered_map>

#include <libdeflate.h>
#include <zip.h>

#include "base/text.h"

namespace oiw::formats {
namespace {

constexpr uint64_t maxIwdEntrySize = uint64_t{256} << 20;
constexpr uint64_t maxDeflateRatio = 1032;  // the format can do no better
constexpr int64_t maxIwdEntries = 1 << 20;

template <auto Release>
struct Releaser {
    template <typename Handle>
    void operator()(Handle* handle) const {
        static_cast<void>(Release(handle));
    }
};
using ZipArchive = std::unique_ptr<zip_t, Releaser<zip_discard>>;
using ZipFile = std::unique_ptr<zip_file_t, Releaser<zip_fclose>>;
using ZipSource = std::unique_ptr<zip_source_t, Releaser<zip_source_free>>;
using IwdInflater = std::unique_ptr<libdeflate_decompressor, Releaser<libdeflate_free_decompressor>>;

// The archive shares `source` with the caller.
ZipArchive openZip(const ZipSource& source, int flags, std::string_view sourceName) {
    zip_error_t error;
    zip_error_init(&error);
    ZipArchive zip{zip_open_from_source(source.get(), flags, &error)};
    const std::string cause = zip_error_strerror(&error);
    zip_error_fini(&error);
    if (!zip) base::fail("{}: cannot open the archive: {}", sourceName, cause);
    zip_source_keep(source.get());
    return zip;
}

std::string iwdKey(std::string_view name) {
    std::string key = base::toLower(name);
    std::replace(key.begin(), key.end(), '\\', '/');
    // Some archivers keep the "./" or "/" that the user typed.
    if (key.starts_with("./")) key.erase(0, 2);
    return key.erase(0, key.find_first_not_of('/'));
}

// Memory that is about to be filled, so it is not zeroed.
struct IwdBuffer {
    explicit IwdBuffer(size_t byteCount) : data{new uint8_t[byteCount]}, size{byteCount} {}

    std::shared_ptr<uint8_t[]> data;
    size_t size;
};

IwdBuffer inflateIwdEntry(const IwdBuffer& packed, size_t size, std::string_view label) {
    IwdBuffer plain{size};
    const IwdInflater inflater{libdeflate_alloc_decompressor()};
    if (!inflater) throw std::bad_alloc{};
    if (size > 0 && libdeflate_deflate_decompress(inflater.get(), packed.data.get(), packed.size,
                                                  plain.data.get(), size, nullptr) != LIBDEFLATE_SUCCESS)
        base::fail("{}: damaged: it does not inflate to its {} bytes", label, size);
    return plain;
}

void checkIwdEntry(const zip_stat_t& entry, std::string_view label) {
    if (entry.encryption_method != ZIP_EM_NONE) base::fail("{}: is encrypted", label);
    if (entry.comp_method != ZIP_CM_STORE && entry.comp_method != ZIP_CM_DEFLATE)
        base::fail("{}: compression method {} is not supported; use deflate", label, entry.comp_method);
    const uint64_t largest = std::max(entry.size, entry.comp_size);
    if (largest > maxIwdEntrySize)
        base::fail("{}: too large: {} bytes, limit {}", label, largest, maxIwdEntrySize);
    if (entry.comp_method == ZIP_CM_STORE ? entry.size != entry.comp_size
                                          : entry.size > entry.comp_size * maxDeflateRatio)
        base::fail("{}: damaged: {} bytes cannot hold {}", label, entry.comp_size, entry.size);
}

bool addIwdFile(zip_t* zip, const IwdFile& file) {
    constexpr uint16_t noon = 12 << 11;  // MS-DOS time and date fields
    constexpr uint16_t firstOfJanuary2000 = (20 << 9) | (1 << 5) | 1;
    constexpr uint32_t deflateLevel = 6;

    zip_source_t* source = zip_source_buffer(zip, file.bytes.data(), file.bytes.size(), 0);
    const int64_t index = zip_file_add(zip, file.name.c_str(), source, 0);
    if (index < 0) {
        zip_source_free(source);
        return false;
    }
    return zip_file_set_dostime(zip, index, noon, firstOfJanuary2000, 0) == 0 &&
           zip_set_file_compression(zip, index, file.compress ? ZIP_CM_DEFLATE : ZIP_CM_STORE,
                                    deflateLevel) == 0;
}

}  // namespace

struct Iwd::Archive {
    std::string sourceName;
    base::Bytes memory;  // the whole file, unless it is read from disk
    ZipArchive zip;
    std::unordered_map<std::string, uint64_t> indices;
    std::mutex mutex;  // guards zip

    void open(const ZipSource& source) {
        zip = openZip(source, ZIP_RDONLY, sourceName);
        const int64_t count = zip_get_num_entries(zip.get(), 0);
        if (count > maxIwdEntries) base::fail("{}: {} entries, limit {}", sourceName, count, maxIwdEntries);
        indices.reserve(count);
        for (int64_t index = 0; index < count; ++index) {
            // Raw, because zones name files in the same unknown code page as the archive does.
            const char* name = zip_get_name(zip.get(), index, ZIP_FL_ENC_RAW);
            std::string key = iwdKey(name != nullptr ? name : "");
            if (!key.empty() && !key.ends_with('/')) indices[std::move(key)] = index;
        }
    }

    std::pair<zip_stat_t, IwdBuffer> readPacked(uint64_t index, std::string_view label) {
        const std::lock_guard lock{mutex};
        zip_stat_t entry;
        if (zip_stat_index(zip.get(), index, ZIP_FL_ENC_RAW, &entry) != 0)
            base::fail("{}: damaged: {}", label, zip_strerror(zip.get()));
        checkIwdEntry(entry, label);
        const ZipFile file{zip_fopen_index(zip.get(), index, ZIP_FL_COMPRESSED)};
        if (!file) base::fail("{}: damaged: {}", label, zip_strerror(zip.get()));
        IwdBuffer packed{entry.comp_size};
        if (zip_fread(file.get(), packed.data.get(), packed.size) != static_cast<int64_t>(packed.size))
            base::fail("{}: damaged: cannot read its {} bytes", label, packed.size);
        return {entry, std::move(packed)};
    }
};

Iwd::Iwd(const base::Path& path) : archive_{std::make_unique<Archive>()} {
    archive_->sourceName = path.string();
    const ZipSource source{zip_source_file_create(archive_->sourceName.c_str(), 0, -1, nullptr)};
    if (!source) base::fail("{}: cannot read the archive", archive_->sourceName);
    archive_->open(source);
}

Iwd::Iwd(base::Bytes file, std::string sourceName) : archive_{std::make_unique<Archive>()} {
    archive_->sourceName = std::move(sourceName);
    archive_->memory = std::move(file);
    const base::ByteSpan bytes = archive_->memory.bytes();
    archive_->open(ZipSource{zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr)});
}

Iwd::~Iwd() = default;
Iwd::Iwd(Iwd&& other) noexcept = default;
Iwd& Iwd::operator=(Iwd&& other) noexcept = default;

const std::string& Iwd::sourceName() const {
    return archive_->sourceName;
}

std::vector<std::string> Iwd::names() const {
    std::vector<std::string> all;
    all.reserve(archive_->indices.size());
    for (const auto& [name, index] : archive_->indices) all.push_back(name);
    std::sort(all.begin(), all.end());
    return all;
}

bool Iwd::contains(std::string_view name) const {
    return archive_->indices.contains(iwdKey(name));
}

std::optional<base::Bytes> Iwd::read(std::string_view name) const {
    const auto found = archive_->indices.find(iwdKey(name));
    if (found == archive_->indices.end()) return std::nullopt;

    const std::string label = fmt::format("{}: {}", archive_->sourceName, name);
    const auto [entry, packed] = archive_->readPacked(found->second, label);
    const IwdBuffer plain =
        entry.comp_method == ZIP_CM_STORE ? packed : inflateIwdEntry(packed, entry.size, label);
    if (libdeflate_crc32(0, plain.data.get(), plain.size) != entry.crc)
        base::fail("{}: damaged: wrong checksum", label);
    return base::Bytes{plain.data, {plain.data.get(), plain.size}};
}

std::vector<uint8_t> writeIwd(std::span<const IwdFile> files) {
    if (files.empty()) base::fail("cannot write an archive without files");
    const ZipSource memory{zip_source_buffer_create(nullptr, 0, 0, nullptr)};
    ZipArchive zip = openZip(memory, ZIP_TRUNCATE, "new archive");
    for (const IwdFile& file : files) {
        if (!addIwdFile(zip.get(), file))
            base::fail("cannot archive {}: {}", file.name, zip_strerror(zip.get()));
    }
    if (zip_close(zip.get()) != 0) base::fail("cannot write an archive: {}", zip_strerror(zip.get()));
    [[maybe_unused]] const zip_t* freedByClosing = zip.release();

    zip_stat_t written;
    if (zip_source_stat(memory.get(), &written) != 0 || zip_source_open(memory.get()) != 0)
        base::fail("cannot read back a new archive");
    std::vector<uint8_t> bytes(written.size);
    const int64_t copied = zip_source_read(memory.get(), bytes.data(), bytes.size());
    OIW_ASSERT(copied == static_cast<int64_t>(bytes.size()));
    zip_source_close(memory.get());
    return bytes;
}

}  // namespace oiw::formats

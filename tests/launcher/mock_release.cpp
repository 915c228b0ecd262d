#include "launcher/mock_release.h"

#include <sodium.h>
#include <zip.h>

#include "support/scratch_folder.h"

namespace oiw::test {
namespace {

uint8_t* rawOf(const std::string& text) {
    return reinterpret_cast<uint8_t*>(const_cast<char*>(text.data()));
}

std::string base64Of(const std::string& bytes) {
    std::string text(2 * bytes.size(), '\0');
    return sodium_bin2base64(text.data(), text.size(), rawOf(bytes), bytes.size(),
                             sodium_base64_VARIANT_ORIGINAL);
}

}  // namespace

std::string zipOf(const std::vector<ZipEntry>& entries) {
    const ScratchFolder folder;
    zip_t* zip = zip_open((folder / "made.zip").c_str(), ZIP_CREATE, nullptr);
    for (const auto& [name, contents, mode] : entries) {
        const zip_int64_t index =
            zip_file_add(zip, name.c_str(), zip_source_buffer(zip, contents.data(), contents.size(), 0), 0);
        zip_file_set_external_attributes(zip, index, 0, ZIP_OPSYS_UNIX, mode << 16);
    }
    OIW_ASSERT(zip_close(zip) == 0);
    return std::string{base::asText(base::readFile(folder / "made.zip").bytes())};
}

Signer::Signer(unsigned char seed) {
    OIW_ASSERT(sodium_init() >= 0);
    crypto_sign_seed_keypair(rawOf(public_), rawOf(secret_), std::vector<uint8_t>(32, seed).data());
}

std::string Signer::publicKey() const {
    return base64Of("Ed12345678" + public_);
}

std::string Signer::sign(const std::string& contents, const std::string& fileName) const {
    const std::string hash(64, '\0');
    crypto_generichash(rawOf(hash), hash.size(), rawOf(contents), contents.size(), nullptr, 0);
    const std::string signature = signatureOf(hash);
    const std::string comment = "timestamp:1\tfile:" + fileName + "\thashed";
    return fmt::format("untrusted comment: a test\n{}\ntrusted comment: {}\n{}\n",
                       base64Of("ED12345678" + signature), comment,
                       base64Of(signatureOf(signature + comment)));
}

std::string Signer::signatureOf(const std::string& message) const {
    std::string signature(64, '\0');
    crypto_sign_detached(rawOf(signature), nullptr, rawOf(message), message.size(), rawOf(secret_));
    return signature;
}

}  // namespace oiw::test

extends TestCase
## Numbers read well in both languages.

const VALUES := [0.0, 0.25, 7.5, 118.4, 9999.0, 12500.0, 999999.0, 1250000.0, 3e9, -12500.0]


func after_each() -> void:
	TranslationServer.set_locale("en")


func test_english() -> void:
	var expected := ["0", "0.25", "7.5", "118", "9999", "12.5k", "1M", "1.25M", "3B", "−12.5k"]
	assert_eq(VALUES.map(func(value): return Numbers.compact(value)), expected)


func test_polish() -> void:
	TranslationServer.set_locale("pl")
	var texts := VALUES.map(func(value): return Numbers.compact(value).replace("\u00a0", " "))
	assert_eq(texts.slice(0, 5), ["0", "0,25", "7,5", "118", "9999"])
	assert_eq(texts.slice(5), ["12,5 tys.", "1 mln", "1,25 mln", "3 mld", "−12,5 tys."])


func test_credits_are_named_as_each_language_counts() -> void:
	assert_eq([Numbers.credits(1), Numbers.credits(22)], ["1 credit", "22 credits"])
	TranslationServer.set_locale("pl")
	var texts := [1, 22, 112, 12_502].map(func(sum): return Numbers.credits(sum).split(" ")[-1])
	assert_eq(texts, ["kredyt", "kredyty", "kredytów", "kredytów"], "a shortened sum is many")


func test_signs() -> void:
	assert_eq([Numbers.signed(12.0), Numbers.signed(-0.5)], ["+12", "−0.5"])
	assert_eq(Numbers.compact(-0.0001), "0")


func test_numbers_that_are_not_finite_still_give_text() -> void:
	for value in [NAN, INF, -INF]:
		assert_false(Numbers.compact(value).is_empty())

//! `#[derive(Walk)]`.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::punctuated::Punctuated;
use syn::{Attribute, Data, DeriveInput, Fields, Ident, LitStr, Meta, Token, parse_quote};

pub fn derive(input: DeriveInput) -> TokenStream {
    let DeriveInput { attrs, ident, mut generics, data, .. } = input;
    let arms: Vec<TokenStream> = match &data {
        Data::Struct(data) => vec![arm(&quote!(Self), None, &data.fields)],
        Data::Enum(data) => {
            let variants = data.variants.iter().map(|variant| (&variant.ident, &variant.fields));
            variants.map(|(name, fields)| arm(&quote!(Self::#name), Some(name), fields)).collect()
        }
        Data::Union(_) => panic!("a union cannot be walked"),
    };
    for parameter in generics.type_params_mut() {
        parameter.bounds.push(parse_quote!(suns_base::walk::Walk));
    }
    let label = has(&attrs, "label").then(|| {
        quote!(
            fn label(&self) -> Option<u64> {
                Some(Self::label(self))
            }
        )
    });
    let (parameters, arguments, _) = generics.split_for_impl();
    quote! {
        impl #parameters suns_base::walk::Walk for #ident #arguments {
            fn walk(
                &mut self,
                place: &suns_base::walk::Place<'_>,
                visitor: &mut dyn suns_base::walk::Visitor,
            ) {
                visitor.value(place, self);
                match self { #(#arms)* }
            }
            #label
        }
    }
}

/// The arm of a `match` that walks the fields of a struct or of one variant.
fn arm(path: &TokenStream, variant: Option<&Ident>, fields: &Fields) -> TokenStream {
    let walked = fields.members().zip(fields).filter(|(_, field)| !has(&field.attrs, "skip"));
    let (patterns, walks): (Vec<_>, Vec<_>) = walked
        .map(|(member, field)| {
            let binding = format_ident!("field_{}", member);
            let key = renamed(&field.attrs).or(field.ident.as_ref().map(snake_case));
            let steps = variant.map(snake_case).into_iter().chain(key);
            let walk = quote! {
                suns_base::walk::Walk::walk(#binding, &place #(.field(#steps))*, visitor);
            };
            (quote!(#member: #binding,), walk)
        })
        .unzip();
    quote!(#path { #(#patterns)* .. } => { #(#walks)* })
}

fn has(attributes: &[Attribute], word: &str) -> bool {
    let mut own = attributes.iter().filter(|attribute| attribute.path().is_ident("walk"));
    own.any(|attribute| attribute.parse_args::<Ident>().is_ok_and(|found| found == word))
}

/// The key that `#[serde(rename = "...")]` gives a field.
fn renamed(attributes: &[Attribute]) -> Option<String> {
    let own = attributes.iter().filter(|attribute| attribute.path().is_ident("serde"));
    let parse = Punctuated::<Meta, Token![,]>::parse_terminated;
    let mut settings = own.flat_map(|attribute| attribute.parse_args_with(parse)).flatten();
    let setting = settings.find(|setting| setting.path().is_ident("rename"))?;
    let value = &setting.require_name_value().ok()?.value;
    syn::parse2::<LitStr>(quote!(#value)).ok().map(|key| key.value())
}

/// As files spell it.
fn snake_case(name: &Ident) -> String {
    heck::AsSnakeCase(name.to_string()).to_string()
}

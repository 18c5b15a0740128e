import sharp from 'sharp'; import fs from 'fs'; import {renderAsync} from '@resvg/resvg-js';
const T={}; async function t(n,f){const a=process.cpuUsage();const r=await f();const d=process.cpuUsage(a);T[n]??=[0,0];T[n][0]+=(d.user+d.system)/1000/3;T[n][1]+=(r.length??0)/3;return r}
console.log(sharp.concurrency());
for(const n of ['Samosas','Falafels','NamKhao']){const b=fs.readFileSync(`../../apps/web/content/recipes/${n}.svg`);
const png=await t('render png',()=>sharp(b).resize(1200,900).png({compressionLevel:1}).toBuffer());
const raw=await t('render raw',()=>sharp(b).resize(1200,900).raw().toBuffer());
await t('resvg',async()=>(await renderAsync(b.toString(),{font:{loadSystemFonts:false},fitTo:{mode:'width',value:1200}})).pixels);
const r=()=>sharp(raw,{raw:{width:1200,height:900,channels:4}});
await t('decode png',()=>sharp(png).raw().toBuffer());
await t('mozjpeg',()=>r().flatten().jpeg({quality:82,mozjpeg:true}).toBuffer());
await t('jpeg q3',()=>r().flatten().jpeg({quality:82,quantisationTable:3,overshootDeringing:true}).toBuffer());
await t('jpeg q3 prog',()=>r().flatten().jpeg({quality:82,quantisationTable:3,overshootDeringing:true,progressive:true}).toBuffer());
for(const effort of [4,2]) {await t('webp a'+effort,()=>r().resize(800).webp({quality:78,effort}).toBuffer());await t('webp '+effort,()=>r().resize(800).removeAlpha().webp({quality:78,effort}).toBuffer());}
for(const effort of [1,0]){await t('avif a'+effort,()=>r().resize(800).avif({quality:55,effort}).toBuffer());await t('avif '+effort,()=>r().resize(800).removeAlpha().avif({quality:55,effort}).toBuffer());}
}
for(const [k,v] of Object.entries(T))console.log(k,v.map(Math.round).join('\t'))
